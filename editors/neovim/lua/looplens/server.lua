-- Finding, asking and restarting the server.
local M = {}

local RETRY_MS = 50
local STOP_MS = 2000

M.INSTALL_ADVICE = 'Install it, or set `cmd`: see :help looplens-install'

---@param message string
---@param level? integer one of `vim.log.levels`
function M.notify(message, level)
  vim.notify('looplens: ' .. message, level or vim.log.levels.INFO)
end

---@return vim.lsp.Client[]
function M.clients()
  return vim.lsp.get_clients({ name = 'looplens' })
end

---@param buf integer
---@return vim.lsp.Client?
function M.client(buf)
  return vim.lsp.get_clients({ name = 'looplens', bufnr = buf })[1]
end

---@type integer?
local unnamed

---Every unnamed buffer has the URI `file://`, so serving two would give one the other's numbers.
---@param buf integer
---@return boolean claimed false if another buffer holds this one's URI
function M.claim_uri(buf)
  if vim.api.nvim_buf_get_name(buf) ~= '' then
    return true
  end
  if not (unnamed and vim.api.nvim_buf_is_loaded(unnamed) and vim.api.nvim_buf_get_name(unnamed) == '') then
    unnamed = buf
  end
  return unnamed == buf
end

---@return string? program nil if the user has made `cmd` a function
function M.program()
  local cmd = vim.lsp.config.looplens.cmd
  return type(cmd) == 'table' and cmd[1] or nil
end

---Neovim only logs a missing server, which would look like a plugin that does nothing.
---@return boolean missing
function M.warn_if_missing()
  local program = M.program()
  local missing = program ~= nil and vim.fn.executable(program) == 0
  if missing then
    M.notify(('`%s` was not found. %s'):format(program, M.INSTALL_ADVICE), vim.log.levels.WARN)
  end
  return missing
end

---Sends a request about a buffer, and repeats it until the reply describes the buffer's present text.
---@param client vim.lsp.Client
---@param buf integer
---@param method string
---@param params fun(): table? nil once the reply is no longer wanted
---@param on_reply fun(err: lsp.ResponseError?, result: any)
function M.request(client, buf, method, params, on_reply)
  local sent = vim.api.nvim_buf_is_loaded(buf) and vim.lsp.buf_is_attached(buf, client.id) and params()
  if not sent then
    return
  end
  sent.textDocument = vim.lsp.util.make_text_document_params(buf)
  local tick = vim.b[buf].changedtick
  client:request(method, sent, function(err, result)
    if not vim.api.nvim_buf_is_loaded(buf) then
      return
    end
    if tick == vim.b[buf].changedtick and not (err and err.code == vim.lsp.protocol.ErrorCodes.ContentModified) then
      return on_reply(err, result)
    end
    vim.defer_fn(function()
      M.request(client, buf, method, params, on_reply)
    end, RETRY_MS)
  end, buf)
end

---A request on behalf of a command: any failure is told to the user.
---@param buf integer
---@param method string
---@param params table all but `textDocument`
---@param on_result fun(result: any, client: vim.lsp.Client)
function M.ask(buf, method, params, on_result)
  local client = M.client(buf)
  if not client then
    return M.notify('not attached to this buffer; see :checkhealth looplens', vim.log.levels.WARN)
  end
  M.request(client, buf, method, function()
    return params
  end, function(err, result)
    if err then
      return M.notify(err.message, vim.log.levels.WARN)
    end
    on_result(result, client)
  end)
end

---Neovim watches no files on Linux, so we at least report the ones that it writes itself.
---@param path string
function M.file_written(path)
  local change = { uri = vim.uri_from_fname(path), type = vim.lsp.protocol.FileChangeType.Changed }
  for _, client in ipairs(M.clients()) do
    client:notify('workspace/didChangeWatchedFiles', { changes = { change } })
  end
end

function M.restart()
  for _, client in ipairs(M.clients()) do
    client:stop()
  end
  local stopped = vim.wait(STOP_MS, function()
    return #M.clients() == 0
  end)
  if not stopped then
    for _, client in ipairs(M.clients()) do
      client:stop(true)
    end
  end
  if not M.warn_if_missing() then
    vim.lsp.enable('looplens')
    -- Early releases of Neovim 0.11 attach only the buffers that are opened after that.
    vim.cmd.doautoall('nvim.lsp.enable FileType')
  end
end

return M
