// `knightwalk test` on a whole class, and the sandbox in which it runs their programs.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { describe, test } from "node:test";
import { findProblem } from "../../web/tester/index.ts";
import { markProgram } from "../../web/tester/test-program.ts";
import { command, execute, folderWith, sample, saved, withTools } from "./languages-support.js";
import { ask, programOf, tick } from "./testing-support.js";

const CLI = resolve("dist/cli.js");

/** Marks these files as a class, and gives each submission's record by its name. */
async function marked(format, files, flags = [], env = {}) {
  const folder = typeof files === "string" ? files : folderWith(files);
  const { stdout, stderr } = await command(format, [join(folder, "*"), "--json", ...flags], env);
  assert.equal(stderr, "");
  const { submissions } = JSON.parse(stdout);
  return Object.fromEntries(submissions.map((one) => [one.name.slice(folder.length + 1), one]));
}

async function listening(t, onConnection) {
  const server = createServer(onConnection);
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  return server;
}

describe("the count of right cases", () => {
  // The answer is YES if the four numbers have an even sum. There are 8⁴ cases.
  const right = (...values) => (values.reduce((sum, value) => sum + value) % 2 ? "NO" : "YES");
  const scoreOf = async (answer) => {
    const program = programOf(() => answer, "whole");
    const problem = findProblem("codechef-knight2");
    return (await markProgram({ problem, program, ask, seconds: 600 })).score;
  };
  const atOneCase =
    (fail) =>
    (...values) =>
      values.slice(-4).join() === "3,3,3,3" ? fail() : right(...values.slice(-4));

  test("goes on past wrong answers and a crash", async () => {
    assert.deepEqual(await scoreOf(() => "YES"), { right: 2048, cases: 4096, notRun: 0 });
    assert.deepEqual(await scoreOf(atOneCase(assert.fail)), {
      right: 4095,
      cases: 4096,
      notRun: 0,
    });
  });

  test("is not upset by a line that is lost before a crash or a stall", async () => {
    const losing =
      (fail) =>
      (_, ...values) =>
        values.join() === "0,0,0,5" ? "" : values.join() === "0,0,5,0" ? fail() : right(...values);
    assert.deepEqual(await scoreOf(losing(assert.fail)), { right: 4094, cases: 4096, notRun: 0 });
    const { right: found, cases, notRun } = await scoreOf(losing(() => tick(Infinity)));
    assert.ok(cases - found - notRun <= 2, `${cases - found - notRun} cases are counted as failed`);
  });

  test("says how many cases were not run after one that is too slow", async () => {
    const { right, cases, notRun } = await scoreOf(atOneCase(() => tick(Infinity)));
    assert.ok(right > 0 && notRun > 0);
    assert.equal(right + 1 + notRun, cases);
  });
});

describe("a class", { skip: process.platform !== "linux" }, () => {
  const forgetful = sample("chance.py", "key = (r, c, left)", "key = (r, c)");

  test("has a row for each file or folder, and the totals", async () => {
    const cwd = folderWith({
      "=1+1.py": forgetful,
      "007/src/chance.js": sample("chance.js"),
      "bo, jr.py": forgetful,
      "essay.docx": "",
      // Python must not take this for its own module, when it is asked where it is installed.
      "json.py": "\n= =",
    });
    const run = (...flags) =>
      execute(process.execPath, [CLI, "test", "leetcode-688", "--time-limit=600", ...flags], {
        cwd,
      });
    const totals =
      "Verdicts: 2 wrong, 1 accepted, 1 not-compiled, 1 unmarked.\nNamed mistakes: 2 memo-without-k.\n";
    const { status, stdout, stderr } = await run("*", "--csv");
    assert.deepEqual([status, stderr], [2, totals]);
    const rows = [
      /^\ufeffname,verdict,right,cases,not run,failing case,mistake,line,reason$/,
      /^'007,accepted,(\d+),\1,0,,,,$/,
      /^'=1\+1\.py,wrong,\d+,\d+,0,"n = 3, k = 4, row = 0, column = 0",memo-without-k,,"Wrong on/,
      /^"bo, jr\.py",wrong,/,
      /^essay\.docx,unmarked,,,,,,,.*must end in one of/,
      /^json\.py,not-compiled,0,(\d+),\1,,,2,Not compiled\./,
      /^$/,
    ];
    assert.equal(stdout.split("\n").length, rows.length);
    for (const [at, line] of stdout.split("\n").entries()) assert.match(line, rows[at]);

    const lines = await run("bo, jr.py", "007");
    assert.equal(lines.status, 1);
    assert.match(
      lines.stdout,
      /^bo, jr\.py: wrong, \d+ of (\d+) right, memo-without-k\. Wrong on .*\n007: accepted, \1 of \1 right\.\n\nVerdicts: 1 accepted, 1 wrong\.\nNamed mistakes: 1 memo-without-k\.\n$/,
    );
    assert.equal((await run("007", "--csv")).status, 0);
  });

  test("runs the other languages in the sandbox, with the sanitizers", async () => {
    const marks = await marked("leetcode-688", {
      "ann.c": sample("chance.c"),
      "bo.cpp": sample("chance.cpp", "layer[row][column]", "layer[row][column + 1]"),
      "cy.java": sample("chance.java"),
      "di.rb": sample("chance.rb"),
    });
    for (const name of ["ann.c", "cy.java", "di.rb"]) {
      assert.deepEqual([marks[name].verdict, marks[name].warnings], ["accepted", []]);
    }
    assert.equal(marks["bo.cpp"].verdict, "crashed");
    assert.match(marks["bo.cpp"].reason, /On line \d+, the program reads/);
  });

  test("keeps the limits on time and memory in the sandbox, and names a signal", async () => {
    const marks = await marked("cses-knight-grid", {
      "fill.py":
        'blocks = []\nwhile len(blocks) < 99: blocks.append(b"x" * 2**24)\nwhile True: pass',
      "signal.py": "import os\nos.kill(os.getpid(), 11)",
    });
    assert.match(marks["fill.py"].message, /more than 768 MB/);
    assert.match(marks["signal.py"].message, /Ended by SIGSEGV/);
    // The child leaves its session, and takes a name by which it can be looked for.
    const child = `child-of-${process.pid}`;
    const endless = {
      "loop.py": `import os
if os.fork() == 0:
    os.setsid()
    os.execv("/bin/sh", ["${child}", "-c", "while :; do sleep 1; done"])
while True: pass`,
    };
    const slow = await marked("cses-knight-grid", endless, ["--time-limit", "0.3"]);
    assert.equal(slow["loop.py"].verdict, "too-slow");
    assert.ok(!(await execute("ps", ["-A", "-o", "args="])).stdout.includes(child));
  });

  test("hides the network, the teacher's files and variables, and other submissions", async (t) => {
    let connections = 0;
    const server = await listening(t, (socket) => {
      connections++;
      socket.destroy();
    });
    const secret = saved("answers.h", "#error the answers were read\n");
    const folder = folderWith({
      "bo.py": "pass",
      "include.c": `#include "${secret}"\nint main() {}`,
    });
    const spy = `import os, socket, sys
reached = []
for name, attempt in {
    "file": lambda: open("${secret}"),
    "writing": lambda: open("${secret}.new", "w"),
    "network": lambda: socket.create_connection(("127.0.0.1", ${server.address().port})),
    "variable": lambda: os.environ["CLASS_SECRET"],
    "submission": lambda: open("${join(folder, "bo.py")}"),
    "neighbour": lambda: __import__("bo"),
}.items():
    try:
        attempt()
        reached.append(name)
    except Exception:
        pass
sys.exit("reached: " + ",".join(reached) + ".")`;
    writeFileSync(join(folder, "spy.py"), spy);
    const env = { CLASS_SECRET: "1" };
    const walled = await marked("cses-knight-grid", folder, [], env);
    assert.match(walled["spy.py"].message, /reached: \./);
    assert.match(walled["include.c"].message, /answers\.h.*(No such file|not found)/);
    assert.deepEqual([connections, existsSync(`${secret}.new`)], [0, false]);

    // The same attempts succeed without the sandbox. Each submission is still alone in its folder.
    const open = await marked("cses-knight-grid", folder, ["--no-sandbox"], env);
    assert.match(open["spy.py"].message, /reached: file,writing,network,variable,submission\./);
    assert.match(open["include.c"].message, /the answers were read/);
    assert.ok(connections > 0);
  });

  test("follows no link that a student hands in, or that a program leaves", async () => {
    const secret = saved("model.py", "print('the model')");
    const folder = folderWith({
      "folder/notes.txt": "",
      "links.py": `import os
for name in "answer", "input", "job.json":
    if os.path.lexists(name): os.remove(name)
    os.symlink("${secret}", name)`,
      "pipe.py": "import os\nos.mkfifo('answer')",
    });
    for (const name of ["link.py", "folder/main.py"]) symlinkSync(secret, join(folder, name));
    const marks = await marked("cses-knight-grid", folder);
    assert.deepEqual([marks["links.py"].got, marks["pipe.py"].got], ["", ""]);
    assert.match(marks["link.py"].error, /is a link/);
    assert.match(marks.folder.error, /has no file that ends in/);
    assert.equal(readFileSync(secret, "utf8"), "print('the model')");
  });

  test("tests a slow program again alone", { skip: availableParallelism() < 2 }, async () => {
    // Each turn of a submission has a new folder.
    const turns = saved("turns", "");
    const program = `import os
with open("${turns}", "a") as file: print(os.getcwd(), file=file)
while True: pass`;
    const flags = ["--no-sandbox", "--time-limit", "0.3"];
    await marked("cses-knight-grid", { "a.py": program, "b.py": program }, flags);
    assert.equal(new Set(readFileSync(turns, "utf8").trim().split("\n")).size, 4);
  });

  test("leaves no file when it is interrupted", async (t) => {
    const server = await listening(t, (socket) => socket.resume());
    const program = `import socket\nsocket.create_connection(("127.0.0.1", ${server.address().port})).recv(1)`;
    const cwd = folderWith({ "a.py": program, "b.py": program, "c.py": program });
    const env = { ...process.env, TMPDIR: folderWith() };
    const words = [CLI, "test", "uva-439", "*", "--no-sandbox"];
    const child = spawn(process.execPath, words, { cwd, env });
    await once(server, "connection");
    child.kill("SIGINT");
    assert.deepEqual(await once(child, "exit"), [null, "SIGINT"]);
    assert.deepEqual(readdirSync(env.TMPDIR), []);
  });

  test("stops if bubblewrap is missing or does not start", async () => {
    for (const [env, why] of [
      [{ PATH: folderWith() }, /PATH has no bwrap/],
      [withTools({ bwrap: "echo no namespaces >&2; exit 1" }), /does not start.*no namespaces/],
    ]) {
      const { status, stdout, stderr } = await command("uva-439", ["a.py", "b.py"], env);
      assert.deepEqual([status, stdout], [2, ""]);
      assert.match(stderr, why);
      assert.match(stderr, /--no-sandbox.*The page/);
    }
  });
});
