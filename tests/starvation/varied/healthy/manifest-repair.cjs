function Repairer(text) {
  this.text = text;
  this.attemptsLeft = 6;
}

Repairer.prototype.parse = async function () {
  return JSON.parse(this.text);
};

Repairer.prototype.spend = function () {
  return this.attemptsLeft-- > 0;
};

Repairer.prototype.run = function () {
  var self = this;
  return self.parse().catch(function () {
    return self.spend() ? self.run() : null;
  });
};

module.exports = Repairer;
