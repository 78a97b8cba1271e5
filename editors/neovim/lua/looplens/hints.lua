-- Draws the server's inlay hints as inline extmarks.
local position = require('looplens.position')
local server = require('looplens.server')

local M = {}

---@type table<string, { group: string, link: string }>
local QUEUES = {
  sync = { group = 'LooplensSync', link = 'DiagnosticVirtualTextOk' },
  microtask = { group = 'LooplensMicrotask', link = 'DiagnosticVirtualTextInfo' },
  task = { group = 'LooplensTask', link = 'DiagnosticVirtualTextWarn' },
  nextTick = { group = 'LooplensNextTick', link = 'DiagnosticVirtualTextHint' },
  render = { group = 'LooplensRender', link = 'DiagnosticVirtualTextError' },
}
local NO_QUEUE = { group = 'LooplensHint', link = 'Comment' }
-- Under the queue's colour, which alone would make a hint look like code.
local BACKGROUND = { group = 'LooplensBackground', link = 'CursorLine' }

local namespace = vim.api.nvim_create_namespace('looplens.hints')
local augroup = vim.api.nvim_create_augroup('looplens.hints', {})
local visible = vim.g.looplens_hints ~= false and vim.g.looplens_hints ~= 0

---The newest request for each attached buffer; replies to older ones are dropped.
---@type table<integer, table>
local newest = {}

for _, style in ipairs({ NO_QUEUE, BACKGROUND, unpack(vim.tbl_values(QUEUES)) }) do
  vim.api.nvim_set_hl(0, style.group, { link = style.link, default = true })
end

---@param buf integer
local function clear(buf)
  vim.api.nvim_buf_clear_namespace(buf, namespace, 0, -1)
end

---@param buf integer
---@param hints lsp.InlayHint[]
---@param encoding 'utf-8'|'utf-16'|'utf-32'
local function draw(buf, hints, encoding)
  clear(buf)
  for _, hint in ipairs(hints) do
    local row, col, line = position.in_buffer(buf, hint.position, encoding)
    local style = QUEUES[vim.tbl_get(hint, 'data', 'queue')] or NO_QUEUE
    vim.api.nvim_buf_set_extmark(buf, namespace, row, col, {
      virt_text = {
        { hint.paddingLeft == true and ' ' or '' },
        { hint.label, { BACKGROUND.group, style.group } },
        { hint.paddingRight == true and ' ' or '' },
      },
      virt_text_pos = 'inline',
      hl_mode = 'combine',
      -- Tied to the call's first byte, so that deleting the call does not hand its number to a neighbour.
      end_col = math.min(col + 1, #line),
      invalidate = true,
      undo_restore = false,
    })
  end
end

---@param buf integer
local function refresh(buf)
  local client = server.client(buf)
  local this = {}
  newest[buf] = this
  if not (visible and client) then
    return clear(buf)
  end
  server.request(client, buf, 'textDocument/inlayHint', function()
    local past_end = { line = vim.api.nvim_buf_line_count(buf), character = 0 }
    return newest[buf] == this and { range = { start = { line = 0, character = 0 }, ['end'] = past_end } } or nil
  end, function(_, hints)
    if newest[buf] == this then
      draw(buf, hints or {}, client.offset_encoding)
    end
  end)
end

---@param wanted fun(buf: integer): boolean
local function refresh_where(wanted)
  for buf in pairs(newest) do
    if not vim.api.nvim_buf_is_loaded(buf) then
      newest[buf] = nil
    elseif wanted(buf) then
      refresh(buf)
    end
  end
end

function M.refresh_all()
  refresh_where(function()
    return true
  end)
end

---@return boolean
function M.is_visible()
  return visible
end

---@param value boolean
function M.set_visible(value)
  visible = value
  M.refresh_all()
end

---@param client vim.lsp.Client
---@param buf integer
function M.attach(client, buf)
  refresh(buf)
  vim.api.nvim_clear_autocmds({ group = augroup, buffer = buf })
  vim.api.nvim_create_autocmd('LspDetach', {
    group = augroup,
    buffer = buf,
    callback = function(event)
      if event.data.client_id == client.id then
        newest[buf] = nil
        clear(buf)
      end
    end,
  })
end

vim.api.nvim_create_autocmd('LspNotify', {
  group = augroup,
  callback = function(event)
    local method, client = event.data.method, vim.lsp.get_client_by_id(event.data.client_id)
    local is_new_text = method == 'textDocument/didChange' or method == 'textDocument/didOpen'
    if is_new_text and client and client.name == 'looplens' then
      -- The event's own buffer is the current one, which need not be the one that changed.
      refresh_where(function(buf)
        return vim.uri_from_bufnr(buf) == event.data.params.textDocument.uri
      end)
    end
  end,
})

return M
