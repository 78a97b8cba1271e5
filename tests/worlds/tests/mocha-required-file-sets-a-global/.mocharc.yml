require:
  - setup.js
