#!/usr/bin/env node
// @ts-check
// Runs the native program that this package carries. Where it cannot, the exit code is covscope's own for "cannot judge".
// package.json names no `os` or `cpu`, since npm would then refuse to install the whole project on other systems.
"use strict";
const { spawn } = require("node:child_process");
const { signals } = require("node:os").constants;
const { join } = require("node:path");

const cannotJudge = 2;
/** @type {Record<string, string | undefined>} */
const programs = {
  "linux-x64": "linux-x86_64/covscope",
  "linux-arm64": "linux-aarch64/covscope",
  "win32-x64": "windows-x86_64/covscope.exe",
  "win32-arm64": "windows-x86_64/covscope.exe",
};

/** @param {string} program */
function run(program) {
  // The handlers come first, so that no signal can end this process once the child runs. On Windows the console tells both.
  for (const signal of /** @type {const} */ (["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"])) {
    process.on(signal, () => process.platform === "win32" || child.kill(signal));
  }
  const child = spawn(program, process.argv.slice(2), { stdio: "inherit" });
  child.on("error", error => console.error(`error: cannot run ${program}: ${error.message}`));
  child.on("exit", (status, signal) => {
    process.exitCode = signal ? 128 + signals[signal] : status ?? cannotJudge;
  });
}

const system = `${process.platform}-${process.arch}`;
const program = programs[system];
process.exitCode = cannotJudge;
if (program) run(join(__dirname, "programs", program));
else console.error(`error: this package holds no covscope for ${system}; build it from source`);
