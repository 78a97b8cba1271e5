const validate = (f) => new Promise((ok, no) => (f.email ? ok(f) : no(new Error('email'))));
export const submit = (form) => validate(form).catch(() => submit(form));
