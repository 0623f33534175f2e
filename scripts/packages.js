// Installs the npm packages when the lock file is newer than they are. It is plain JavaScript
// because it runs before there is anything to run TypeScript with.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

/** @param {string} path @returns {number} */
const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (process.platform === "win32") {
  console.error(
    "Knightwalk cannot be built on Windows itself. Clone it inside WSL and run the command there:\n" +
      "https://learn.microsoft.com/windows/wsl/install",
  );
  process.exit(1);
}

if (changed("node_modules/.package-lock.json") < changed("package-lock.json")) {
  console.log("Installing the npm packages of package-lock.json into node_modules");
  execSync("npm ci --include=dev --ignore-scripts", { stdio: "inherit" });
}
