applyVariant('annual-first');
