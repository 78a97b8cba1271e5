-- Lists what the code at the cursor can print.
local server = require('looplens.server')

local M = {}

---Keeps an item to a line or two of the picker. The timeline has the rest.
local LOGS_WIDTH = 120

---@class looplens.Output
---@field when string can follow "if"; empty for the first output, which is the likeliest
---@field logs string[]

---@class looplens.Outputs
---@field entry? string|vim.NIL none for the top level
---@field outputs looplens.Output[]
---@field summary string whether the list is complete

---@param output looplens.Output
---@return string
local function describe(output)
  local logs = #output.logs == 0 and 'nothing is printed' or table.concat(output.logs, ' → ')
  if vim.fn.strchars(logs) > LOGS_WIDTH then
    logs = vim.fn.strcharpart(logs, 0, LOGS_WIDTH - 1) .. '…'
  end
  return ('%s: %s'):format(output.when == '' and 'Likeliest' or 'If ' .. output.when, logs)
end

---Opens the chosen output in the timeline.
---@param options { twice: boolean }
function M.pick(options)
  local buf, twice = vim.api.nvim_get_current_buf(), options.twice
  local position = vim.lsp.util.make_position_params(0, 'utf-16').position
  ---@param answer looplens.Outputs
  server.ask(buf, 'looplens/outputs', { position = position, twice = twice }, function(answer)
    local entry = type(answer.entry) == 'string' and answer.entry or nil
    local subject = (entry or 'the top level') .. (twice and ', started twice' or '')
    vim.ui.select(answer.outputs, {
      prompt = ('Outputs of %s. %s'):format(subject, answer.summary),
      format_item = describe,
      kind = 'looplens.outputs',
    }, function(_, index)
      if index then
        require('looplens.timeline').open(buf, { entry = entry, twice = twice, output = index - 1 })
      end
    end)
  end)
end

return M
