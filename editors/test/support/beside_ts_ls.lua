-- The setup in which Neovim's own inlay hints break: ts_ls attached, hints on, and our reply the later one.
local DELAY_MS = 50

vim.lsp.config('ts_ls', {
  cmd = { 'typescript-language-server', '--stdio' },
  filetypes = { 'javascript' },
  root_dir = vim.fn.getcwd(),
  init_options = { disableAutomaticTypingAcquisition = true },
})
vim.lsp.enable('ts_ls')
vim.lsp.inlay_hint.enable(true)

vim.lsp.config('looplens', {
  cmd = function(dispatchers)
    local rpc = vim.lsp.rpc.start({ 'looplens', 'lsp' }, dispatchers)
    local request = rpc.request
    rpc.request = function(method, params, callback, ...)
      return request(method, params, function(err, result)
        vim.defer_fn(function()
          callback(err, result)
        end, DELAY_MS)
      end, ...)
    end
    return rpc
  end,
})
