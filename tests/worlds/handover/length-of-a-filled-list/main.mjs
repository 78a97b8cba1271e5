import { findErrors, findWarnings } from './linter.mjs';

console.log('@linting');

const errors = [];
findErrors(errors);
if (errors.length) console.log('@has-errors');

const warnings = [];
findWarnings(warnings);
for (let i = 0; i < warnings?.length; i++) console.log('@warning', i);

console.log('@linted');
