-- Parses and completes `:Looplens`.
local looplens = require('looplens')

local M = {}

---@type table<string, { run: fun(argument?: string), arguments: string[] }>
local SUBCOMMANDS = {
  hints = {
    arguments = { 'on', 'off', 'toggle' },
    run = function(state)
      looplens.hints(({ on = true, off = false })[state])
    end,
  },
  runtime = { arguments = { 'auto', 'browser', 'node' }, run = looplens.runtime },
  order = { arguments = {}, run = looplens.order },
  outputs = { arguments = {}, run = looplens.outputs },
  twice = { arguments = {}, run = looplens.twice },
  timeline = { arguments = {}, run = looplens.timeline },
  restart = { arguments = {}, run = looplens.restart },
}

local NAMES = vim.tbl_keys(SUBCOMMANDS)
table.sort(NAMES)

---@param usage string
local function show_usage(usage)
  require('looplens.server').notify('usage: :Looplens ' .. usage, vim.log.levels.WARN)
end

---@param words string[]
function M.run(words)
  local name, argument = words[1], words[2]
  local subcommand = SUBCOMMANDS[name]
  if not subcommand then
    return show_usage(table.concat(NAMES, '|'))
  end
  if #words > 2 or (argument and not vim.list_contains(subcommand.arguments, argument)) then
    local arguments = table.concat(subcommand.arguments, '|')
    return show_usage(arguments == '' and name or ('%s [%s]'):format(name, arguments))
  end
  subcommand.run(argument)
end

---@param lead string the word being typed
---@param line string the command line up to the cursor
---@return string[]
function M.complete(lead, line)
  local before = vim.split(line:sub(1, #line - #lead), '%s+', { trimempty = true })
  local previous = before[#before]
  local subcommand = SUBCOMMANDS[previous]
  local candidates = subcommand and subcommand.arguments or vim.startswith('Looplens', previous) and NAMES or {}
  return vim.tbl_filter(function(candidate)
    return vim.startswith(candidate, lead)
  end, candidates)
end

return M
