if vim.g.loaded_looplens then
  return
end
vim.g.loaded_looplens = true

if vim.fn.has('nvim-0.11') == 0 then
  vim.notify('looplens needs Neovim 0.11 or later', vim.log.levels.ERROR)
  return
end

local group = vim.api.nvim_create_augroup('looplens', {})

vim.api.nvim_create_user_command('Looplens', function(command)
  require('looplens.command').run(command.fargs)
end, {
  nargs = '*',
  bar = true,
  desc = 'Event-loop order: hints, runtime, order, outputs, twice, timeline, restart',
  complete = function(lead, line, cursor)
    return require('looplens.command').complete(lead, line:sub(1, cursor))
  end,
})

-- Autocommands, since an `on_attach` of ours and one of the user's would replace each other.
vim.api.nvim_create_autocmd('LspAttach', {
  group = group,
  callback = function(event)
    local client = vim.lsp.get_client_by_id(event.data.client_id)
    if client and client.name == 'looplens' then
      require('looplens.hints').attach(client, event.buf)
    end
  end,
})

vim.api.nvim_create_autocmd('FileType', {
  group = group,
  pattern = { 'javascript', 'javascriptreact', 'typescript', 'typescriptreact', 'html', 'vue', 'svelte' },
  once = true,
  callback = vim.schedule_wrap(function()
    require('looplens.server').warn_if_missing()
  end),
})

vim.api.nvim_create_autocmd('BufWritePost', {
  group = group,
  pattern = { 'looplens.toml', '*.json', '*.[jt]s', '*.[jt]sx', '*.[cm][jt]s' },
  callback = function(event)
    require('looplens.server').file_written(event.match)
  end,
})

vim.lsp.enable('looplens')
