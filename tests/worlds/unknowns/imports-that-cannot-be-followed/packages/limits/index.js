exports.readable = process.binding('constants').fs.R_OK;
