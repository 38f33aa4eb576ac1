// Alby's wallet service in front of, and Alby's client behind, a stand-in wallet that holds the money.
const [backingUri, walletSecret, clientPubkey] = process.argv.slice(2);
globalThis.WebSocket = require("ws");
const { NWCClient, NWCWalletService, NWCWalletServiceKeyPair } = require("@getalby/sdk/nwc");
console.info = () => {};

const backing = new NWCClient({ nostrWalletConnectUrl: backingUri });
const service = new NWCWalletService({ relayUrl: new URL(backingUri).searchParams.get("relay") });
const forward = (method) => (params) =>
  backing[method](params).then(
    (result) => ({ result }),
    ({ code, message }) => ({ error: { code, message } }),
  );
const handlers = ["getBalance", "makeInvoice", "payInvoice", "lookupInvoice"];
const methods = ["get_balance", "make_invoice", "pay_invoice", "lookup_invoice"];

(async () => {
  const keys = new NWCWalletServiceKeyPair(walletSecret, clientPubkey);
  await service.subscribe(keys, Object.fromEntries(handlers.map((each) => [each, forward(each)])));
  // `subscribe` returns before it has subscribed.
  while (!service.relay.openSubs.size) await new Promise((resolve) => setTimeout(resolve, 10));
  await service.publishWalletServiceInfoEvent(walletSecret, methods, []);
  console.log("ready");
})();
process.stdin.on("end", () => process.exit()).resume();
