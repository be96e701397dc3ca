import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

for (const path of ["package-lock.json", "tests/recipes/package-lock.json"]) {
  // npm 9 tries to install an extraneous package, and fails if it is for another platform.
  test(`${path} holds only packages that are needed, and ties none to a registry`, () => {
    const { packages } = JSON.parse(readFileSync(new URL(`../../${path}`, import.meta.url), "utf8"));
    const faulty = Object.keys(packages).filter((name) => packages[name].extraneous || packages[name].resolved);
    assert.deepEqual(faulty, []);
  });
}
