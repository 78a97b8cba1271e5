export function stripUnknown(record) {
  if (process.env.STRICT) delete record.referrer;
}
