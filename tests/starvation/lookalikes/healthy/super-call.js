class A { async save() { await null; } }
class B extends A { async save() { await null; return super.save(); } }
function go() { new B().save(); new B().save(); }
