local M = {}

---Converts a position from the server, clamped to the buffer.
---@param buf integer
---@param position lsp.Position
---@param encoding 'utf-8'|'utf-16'|'utf-32'
---@return integer row 0-based
---@return integer col 0-based, in bytes
---@return string line the text of that row
function M.in_buffer(buf, position, encoding)
  local row = math.min(position.line, vim.api.nvim_buf_line_count(buf) - 1)
  local line = vim.api.nvim_buf_get_lines(buf, row, row + 1, true)[1]
  return row, vim.str_byteindex(line, encoding, position.character, false), line
end

return M
