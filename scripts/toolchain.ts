import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import envPaths from "env-paths";
import which from "which";
import pinned from "../toolchain.json" with { type: "json" };
import { announce, run, Stop } from "./run.ts";

/** Shared by all checkouts, because Emscripten compiles its system libraries on the first link. */
export const cacheFolder: string = envPaths("knightwalk", { suffix: "" }).cache;

const fingerprint = createHash("sha256").update(JSON.stringify(pinned)).digest("hex").slice(0, 8);
const prefix = join(cacheFolder, `toolchain-${fingerprint}`);
/** The Emscripten package brings a Binaryen that fails every optimised link, so another has its own prefix. */
const binaryen = `${prefix}-binaryen`;

const specs = (versions: Record<string, string>): string[] =>
  Object.entries(versions).map(([name, version]) => `${name}=${version}`);

export const findProgram = (...names: string[]): string | undefined =>
  names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);

const SETTING = "KNIGHTWALK_TOOLCHAIN";
const OWN_TOOLS = `Emscripten ${pinned.packages.emscripten} (from emsdk), CMake, Ninja and the Boost headers`;

const isInstalled = (folder: string): boolean => existsSync(join(folder, "installed"));
const findConda = (): string | undefined =>
  findProgram("micromamba", "mamba", "conda") ?? process.env.MAMBA_EXE;

function install(folder: string, versions: Record<string, string>): void {
  if (isInstalled(folder)) return;
  const conda = findConda();
  if (process.platform === "linux" && process.arch !== "x64") {
    throw new Stop(
      `conda-forge has no Emscripten for Linux on ${process.arch}. Put ${OWN_TOOLS} on PATH.`,
    );
  }
  if (!conda) {
    throw new Stop(
      "Knightwalk needs a C++ toolchain. Install one of these and run the command again:\n" +
        "  - micromamba (or mamba or conda), and the rest is installed for you:\n" +
        "    https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html\n" +
        `  - ${OWN_TOOLS}`,
    );
  }
  announce(`Installing from conda-forge (about 3 GB in all, once) into ${folder}`);
  console.log(specs(versions).join("\n"));
  rmSync(folder, { recursive: true, force: true });
  const source = ["--override-channels", "--channel", "conda-forge"];
  run(conda, ["create", "--yes", "--prefix", folder, ...source, ...specs(versions)]);
  writeFileSync(join(folder, "installed"), "");
}

/** Whether to use the tools on PATH. cpp/bindings replaces parts of Embind, so the version matters. */
function usesOwnTools(): boolean {
  const chosen = process.env[SETTING];
  if (chosen && chosen !== "path" && chosen !== "conda") {
    throw new Stop(`${SETTING} must be path or conda, not "${chosen}".`);
  }
  if (chosen) return chosen === "path";
  if (isInstalled(prefix) || !["emcmake", "cmake", "ninja"].every((name) => findProgram(name)))
    return false;
  const { stdout } = spawnSync("emcc", ["-dumpversion"], { encoding: "utf8" });
  return !findConda() || stdout?.trim().split("-")[0] === pinned.packages.emscripten;
}

/**
 * The environment in which to run CMake and the clang tools, installed if need be. Node is never
 * run in it: the conda environment carries a Node of its own, which must not replace the user's.
 */
export function toolchain(): NodeJS.ProcessEnv {
  if (usesOwnTools()) return process.env;
  install(binaryen, pinned.overrides);
  install(prefix, pinned.packages);
  // An activated emsdk would otherwise lend its settings to this Emscripten.
  const inherited = Object.entries(process.env).filter(([name]) => !/^EM(SDK|_)/.test(name));
  return {
    ...Object.fromEntries(inherited),
    PATH: join(prefix, "bin") + delimiter + process.env.PATH,
    EM_BINARYEN_ROOT: binaryen,
    CMAKE_PREFIX_PATH: prefix,
    BOOST_ROOT: prefix,
    CXX: join(prefix, "bin", "clang++"),
  };
}
