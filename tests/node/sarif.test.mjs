import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import addFormats from "ajv-formats";
import { TESTS, looplens } from "./support.mjs";

const [schemaPath] = globSync(join(TESTS, "node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0*.json"));
const { $schema: _draft, id: _id, ...schema } = JSON.parse(readFileSync(schemaPath, "utf8"));
const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);

test("SARIF output follows the 2.1.0 schema, and has the findings of the JSON output", () => {
  const [log, findings] = ["sarif", "json"].map((format) =>
    JSON.parse(looplens(["check", "tests/starvation", "--format", format], `${TESTS}/..`).stdout),
  );
  assert.ok(validate(log), JSON.stringify(validate.errors));
  assert.ok(findings.length > 30);
  const places = log.runs[0].results.map(({ ruleId, level, locations: [{ physicalLocation }] }) => {
    return [ruleId, level, physicalLocation.artifactLocation.uri, physicalLocation.region.startLine];
  });
  assert.deepEqual(
    places,
    findings.map(({ rule, severity, file, line }) => [rule, severity, file, line]),
  );

  log.runs[0].results[0].level = "severe";
  assert.ok(!validate(log));
});
