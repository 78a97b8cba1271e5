local server = require('looplens.server')

local M = {}

local VERSION_TIMEOUT_MS = 5000

local function check_binary()
  local program = server.program()
  if not program then
    return vim.health.info('`cmd` is a function, so the binary was not checked')
  end
  if vim.fn.executable(program) == 0 then
    return vim.health.error(('`%s` was not found'):format(program), server.INSTALL_ADVICE)
  end
  local path = vim.fn.exepath(program)
  local ran, result = pcall(function()
    return vim.system({ path, '--version' }, { text = true }):wait(VERSION_TIMEOUT_MS)
  end)
  if ran and result.code == 0 then
    vim.health.ok(('%s at %s'):format(vim.trim(result.stdout), path))
  else
    vim.health.error(('`%s --version` failed: %s'):format(path, ran and result.stderr or result), server.INSTALL_ADVICE)
  end
end

local function check_clients()
  local clients = server.clients()
  if #clients == 0 then
    vim.health.info('No server is running. Open a JavaScript or TypeScript file, or run :Looplens restart')
  end
  for _, client in ipairs(clients) do
    vim.health.ok(('Attached to %d buffer(s)'):format(vim.tbl_count(client.attached_buffers)))
    if client.server_capabilities.inlayHintProvider then
      vim.health.warn('Hints may be drawn twice', 'Do not replace `on_init` in the looplens configuration')
    end
  end
end

function M.check()
  vim.health.start('looplens')
  if vim.fn.has('nvim-0.11') == 0 then
    return vim.health.error('Neovim 0.11 or later is needed')
  end
  if not vim.g.loaded_looplens then
    vim.health.error('plugin/looplens.lua has not run', 'See :help looplens-install')
  end
  check_binary()
  check_clients()
  if not require('looplens.hints').is_visible() then
    vim.health.info('Hints are hidden; :Looplens hints shows them')
  end
end

return M
