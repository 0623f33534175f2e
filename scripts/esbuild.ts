import { readFileSync } from "node:fs";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { minifySync } from "rolldown/utils";
import { minify } from "terser";

export async function bundleStyle(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    // The oldest browsers that we support, for the prefixes that they need.
    target: ["chrome111", "firefox113", "safari16.4", "ios16.4"],
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}

const styleAsText: Plugin = {
  name: "style-as-text",
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await bundleStyle(path),
      loader: "text",
    }));
  },
};

/** A plugin that edits the text of some files. It stops the build if an edit finds nothing. */
function editing(filter: RegExp, ...edits: [pattern: RegExp, replacement: string][]): Plugin {
  const edited = (path: string): string =>
    edits.reduce(
      (text, [pattern, replacement]) => {
        if (text.search(pattern) < 0) throw new Error(`${path} has no ${pattern}`);
        return text.replace(pattern, replacement);
      },
      readFileSync(path, "utf8"),
    );
  return {
    name: "editing",
    setup: ({ onLoad }) =>
      onLoad({ filter }, ({ path }) => ({ contents: edited(path), loader: "default" })),
  };
}

/** d3 makes other colour scales, blurs and a shuffle by calls that a bundler dares not drop. */
const unusedD3 = editing(/d3-scale-chromatic.*viridis\.js$|d3-array\.mjs$/, [
  /(?<=^(?:export )?(?:var|const) \w+ = (?:\w+\()?)\w+\(/gm,
  "/* @__PURE__ */ $&",
]);

/** Emscripten's loader is handed its module, so its ways to find and fetch one can go. */
const noFetching = editing(
  /wasm.knightwalk\.js$/,
  [/(?<=if\()Module\["instantiateWasm"\]/, "true"],
  [/(?<=if\()ENVIRONMENT_IS_WEB\|\|ENVIRONMENT_IS_WORKER/, "false"],
);

/** The options' help and types, and the judges' titles and samples, are for the command, the page and editors. */
const noHelp = editing(/(option-table|catalogue)\.ts$/, [
  /^ {4}(help|type|title|sample): .*,$/gm,
  "",
]);

/** No minifier touches the templates of HTML and SVG, in which an indent means nothing. */
const unindented: Plugin = {
  name: "unindented",
  setup: ({ onLoad }) =>
    onLoad({ filter: /web.(board|element|modes).*\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/^ +/gm, ""),
      loader: "ts",
    })),
};

/** The folders of the npm packages that have code in what has been built so far. */
export const bundledPackages = new Set<string>();

const notePackages: Plugin = {
  name: "note-packages",
  setup({ onEnd }) {
    onEnd(({ metafile }) => {
      for (const { inputs } of Object.values(metafile?.outputs ?? {})) {
        for (const [path, { bytesInOutput }] of Object.entries(inputs)) {
          const folder = path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0];
          if (folder && bytesInOutput > 0) bundledPackages.add(folder);
        }
      }
    });
  },
};

export const OPTIONS = {
  bundle: true,
  minify: true,
  metafile: true,
  legalComments: "none",
  // Older than the browsers that we support, so that those in between can read the script far
  // enough to say so. Before ES2022 a private field would be a WeakMap, which is larger and slower.
  target: "es2022",
  // Lit's build for Node is the same library, but can be imported where there is no document.
  // The default platform would choose its build for browsers first, which fails in a worker too.
  platform: "neutral",
  conditions: ["node"],
  // The build of fflate for Node imports Node's own modules.
  alias: { fflate: "fflate/browser" },
  mainFields: ["module", "main"],
  // Escapes "</script", because the page holds its script inline.
  supported: { "inline-script": true },
  // Emscripten's loader would look for its .wasm beside the script, and other bundlers with it.
  define: { "import.meta.url": '""' },
  plugins: [styleAsText, unusedD3, noFetching, notePackages],
} satisfies BuildOptions;

const inAscii = (script: string): string =>
  script.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** A classic script in ASCII, which reads the same whatever the encoding of the page that loads it. */
export async function bundleScript(code: string, options: BuildOptions = {}): Promise<string> {
  const stdin = { contents: code, resolveDir: "web" };
  const { outputFiles } = await build({
    ...OPTIONS,
    ...options,
    stdin,
    format: "iife",
    write: false,
  });
  // esbuild leaves tagged templates and regular expressions unescaped.
  return inAscii(outputFiles[0]?.text ?? "");
}

/**
 * Two more minifiers, for the one script with a limit. Terser inlines what is used once. Oxc gives
 * each function's variables the same few names, which gzip rewards.
 */
async function minifiedAgain(script: string): Promise<string> {
  const inlined = await minify(script, { ecma: 2022, compress: { passes: 2 }, mangle: false });
  const compress = { target: OPTIONS.target };
  const { code, errors } = minifySync("script.js", inlined.code ?? "", { compress });
  if (errors[0]) throw new Error(errors[0].message);
  return inAscii(code);
}

/**
 * The embed script, which is its own worker: it is one function, and starts a worker on that
 * function's text. A second copy of the engine's JavaScript would add an eighth to its size. The
 * package's modules do carry that copy, because their users' bundlers rewrite functions.
 */
export async function bundleEmbedScript(...plugins: Plugin[]): Promise<string> {
  const ownText: Plugin = {
    name: "own-text",
    setup({ onLoad }) {
      const contents = 'export default "(" + knightwalkScript + ")(true)"';
      onLoad({ filter: /worker-source\.js$/ }, () => ({ contents }));
    },
  };
  const entry =
    'import "./script.ts"; import { work } from "./runtime/worker.ts"; if (inWorker) work();';
  const script = await bundleScript(entry, {
    plugins: [...OPTIONS.plugins, ownText, noHelp, unindented, ...plugins],
  });
  return `(function knightwalkScript(inWorker){${await minifiedAgain(script)}})(false);\n`;
}
