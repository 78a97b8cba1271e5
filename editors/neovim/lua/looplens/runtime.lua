-- The runtime chosen with `:Looplens runtime`, which lasts until Neovim exits.
local server = require('looplens.server')

local M = {}

---@alias looplens.Runtime 'auto'|'browser'|'node'

---@class looplens.Status
---@field runtime 'browser'|'node'
---@field module boolean
---@field reason string
---@field simulationOff? string|vim.NIL

---@type looplens.Runtime?
local chosen

---@param client vim.lsp.Client
function M.apply(client)
  if not chosen then
    return
  end
  local settings = vim.tbl_extend('force', vim.empty_dict(), client.settings.looplens or {})
  -- A null runtime hands the choice back to looplens.toml.
  settings.runtime = chosen ~= 'auto' and chosen or vim.NIL
  client.settings = vim.tbl_extend('force', client.settings, { looplens = settings })
  client:notify('workspace/didChangeConfiguration', { settings = client.settings })
end

---@param name looplens.Runtime
function M.choose(name)
  chosen = name
  for _, client in ipairs(server.clients()) do
    M.apply(client)
  end
  require('looplens.hints').refresh_all()
end

function M.report()
  ---@param status looplens.Status
  server.ask(vim.api.nvim_get_current_buf(), 'looplens/status', {}, function(status)
    if type(status.simulationOff) == 'string' then
      return server.notify('no simulation: ' .. status.simulationOff, vim.log.levels.WARN)
    end
    local kind = status.module and 'ES module' or status.runtime == 'node' and 'CommonJS' or 'script'
    server.notify(('%s, %s: %s'):format(status.runtime, kind, status.reason))
  end)
end

return M
