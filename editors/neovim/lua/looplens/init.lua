-- The public Lua API; see :help looplens-api.
local M = {}

---Shows or hides the hints in every buffer. Without an argument, toggles them.
---@param visible? boolean
function M.hints(visible)
  local hints = require('looplens.hints')
  if visible == nil then
    visible = not hints.is_visible()
  end
  hints.set_visible(visible)
end

---Switches the runtime. Without an argument, says which one is assumed for this buffer, and why.
---@param name? looplens.Runtime
function M.runtime(name)
  local runtime = require('looplens.runtime')
  if name then
    runtime.choose(name)
  end
  if not name or require('looplens.server').client(0) then
    runtime.report()
  end
end

---Fills the quickfix list with this buffer's logs in the order they run.
function M.order()
  local buf = vim.api.nvim_get_current_buf()
  ---@param logs { label: string, text: string, position: lsp.Position }[]
  require('looplens.server').ask(buf, 'looplens/order', {}, function(logs, client)
    if #logs == 0 then
      return require('looplens.server').notify('this file logs nothing')
    end
    local items = vim.tbl_map(function(log)
      local row, col = require('looplens.position').in_buffer(buf, log.position, client.offset_encoding)
      return { bufnr = buf, lnum = row + 1, col = col + 1, text = log.label .. '  ' .. log.text }
    end, logs)
    vim.fn.setqflist({}, ' ', { title = 'Looplens order', items = items })
    vim.cmd('botright copen')
  end)
end

---Opens this buffer's timeline in the browser.
function M.timeline()
  require('looplens.timeline').open(vim.api.nvim_get_current_buf(), {})
end

---Lists what the code at the cursor can print, and opens the chosen output in the timeline.
function M.outputs()
  require('looplens.outputs').pick({ twice = false })
end

---The same, when the function at the cursor is started again before it has finished.
function M.twice()
  require('looplens.outputs').pick({ twice = true })
end

---Starts the server afresh, whether it is running or has crashed.
function M.restart()
  require('looplens.server').restart()
end

return M
