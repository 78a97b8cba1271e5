-- Opens the server's timeline page in the browser.
local server = require('looplens.server')

local M = {}

---Which run to show. By default it is the likeliest one of the top level.
---@class looplens.Run
---@field entry? string
---@field twice? boolean starts the entry again before it has finished
---@field output? integer a 0-based index into the list of outputs

---@param buf integer
---@param run looplens.Run
function M.open(buf, run)
  ---@param page { html: string }
  server.ask(buf, 'looplens/timeline', run, function(page)
    -- The page holds the user's source; Neovim's temporary folder is private and removed on exit.
    local file = vim.fn.tempname() .. '.html'
    vim.fn.writefile(vim.split(page.html, '\n'), file)
    local _, err = vim.ui.open(file)
    if err then
      server.notify(('cannot open a browser (%s). The timeline is at %s'):format(err, file), vim.log.levels.WARN)
    end
  end)
end

return M
