---@type vim.lsp.Config
return {
  cmd = { 'looplens', 'lsp' },
  filetypes = { 'javascript', 'javascriptreact', 'typescript', 'typescriptreact', 'html', 'vue', 'svelte' },
  root_markers = { '.git', 'looplens.toml', 'package.json' },
  root_dir = function(buf, attach)
    if require('looplens.server').claim_uri(buf) then
      attach()
    end
  end,
  -- The same as ts_ls: Neovim warns when one buffer's servers differ.
  capabilities = { general = { positionEncodings = { 'utf-16' } } },
  on_init = function(client)
    -- We draw the hints. Neovim's own misplace them when two servers answer (neovim/neovim#36318).
    client.server_capabilities.inlayHintProvider = nil
    require('looplens.runtime').apply(client)
  end,
  commands = {
    ['looplens.showCycle'] = function(command, context)
      require('looplens.timeline').open(context.bufnr, { entry = command.arguments[1].entry })
    end,
  },
  handlers = {
    ['workspace/inlayHint/refresh'] = function()
      require('looplens.hints').refresh_all()
      return vim.NIL
    end,
  },
}
