; The places that answer a hover. One file serves the JavaScript, TypeScript and TSX grammars.
;
; @call      a call or `new`
; @callee    what it calls
; @name      the last name in the callee
; @argument  a function, or a name that may stand for one, passed to @call
; @function  a function that could be a callback, so not a generator; its head runs up to its `body`
; @await     the keyword

(call_expression function: [(identifier) @name (member_expression property: (_) @name)] @callee) @call
(new_expression constructor: [(identifier) @name (member_expression property: (_) @name)] @callee) @call

(call_expression
  function: (_) @callee
  arguments: (arguments [(identifier) (member_expression) (arrow_function) (function_expression)] @argument)) @call
(new_expression
  constructor: (_) @callee
  arguments: (arguments [(identifier) (member_expression) (arrow_function) (function_expression)] @argument)) @call

[(arrow_function) (function_expression) (function_declaration) (method_definition)] @function

"await" @await
; The grammar reads `await (f)()` as a call of something named `await`.
((identifier) @await (#eq? @await "await"))
