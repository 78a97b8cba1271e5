; Names that may be declarations, so that hover can tell `setTimeout` from something that shadows it.
; One file serves the JavaScript, TypeScript and TSX grammars.
;
; @name     the declared name
; @value    what it is set to, when that is in sight
; @key      the property of @value, or the export of @module, that it takes
; @module   the specifier that it is imported from
; @pattern  parameters or a destructuring pattern: any name in it is declared, with an unknown value

(variable_declarator name: (identifier) @name value: (_)? @value)
(variable_declarator name: (object_pattern (shorthand_property_identifier_pattern) @name @key) value: (_) @value)
(variable_declarator name: (object_pattern (pair_pattern key: (_) @key value: (identifier) @name)) value: (_) @value)
(function_declaration name: (_) @name) @value
(generator_function_declaration name: (_) @name) @value
(class_declaration name: (_) @name)

(import_statement (import_clause [(identifier) @name (namespace_import (identifier) @name)]) source: (_) @module)
(import_statement (import_clause (named_imports (import_specifier name: (_) @name @key !alias))) source: (_) @module)
(import_statement (import_clause (named_imports (import_specifier name: (_) @key alias: (_) @name))) source: (_) @module)

(formal_parameters) @pattern
(arrow_function parameter: (_) @pattern)
(catch_clause parameter: (_) @pattern)
(for_in_statement kind: _ left: (_) @pattern)
(variable_declarator name: [(object_pattern) (array_pattern)] @pattern)
