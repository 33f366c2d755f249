#!/usr/bin/env node
// @ts-check
// Runs the native covscope program that is in this npm package. If the program cannot be started, the launcher exits
// with 2, covscope's code for "cannot judge".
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
  // Register the signal handlers before starting the child, so that no signal can end this process and leave the child
  // running. Each handler forwards its signal, except on Windows, where the console signals the child too.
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
