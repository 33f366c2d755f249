#!/usr/bin/env node
// @ts-check
// Runs the native program that this package carries. Where it cannot, the exit code is covscope's own for "cannot judge".
"use strict";
const { spawnSync } = require("node:child_process");
const { join } = require("node:path");

const cannotJudge = 2;
const program = join(__dirname, "programs", process.platform === "win32" ? "windows/covscope.exe" : "linux/covscope");
const { status, error } = spawnSync(program, process.argv.slice(2), { stdio: "inherit" });
if (error) console.error(`error: cannot run ${program}: ${error.message}`);
process.exitCode = status ?? cannotJudge;
