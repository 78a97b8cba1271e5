'use strict';

function LeaseKeeper(ttl) {
  this.ttl = ttl;
  this.expiresAt = 0;
}

LeaseKeeper.prototype.extend = function () {
  this.expiresAt = Date.now() + this.ttl;
  return Promise.resolve(this.expiresAt);
};

LeaseKeeper.prototype.hold = function () {
  var self = this;
  self
    .extend()
    .catch(function (error) {
      self.lastError = error;
    })
    .finally(function () {
      self.hold();
    });
};

module.exports = LeaseKeeper;
