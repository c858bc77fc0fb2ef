// A stand-in for Anthropic's Messages API, on loopback.

import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { until } from "./desktop.js";

class Request {
  constructor(incoming, body, response) {
    Object.assign(this, { headers: incoming.headers, body, response, briefing: JSON.parse(body.messages[0].content) });
    response.on("close", () => (this.isClosed = true));
  }

  /** The first place on offer for a change. */
  legal(change, words) {
    return { change, cell: this.briefing.legal_changes.find((legal) => legal.change === change).places[0].cell, ...words };
  }

  choose(input) {
    this.send(200, { type: "message", stop_reason: "tool_use", content: [{ type: "tool_use", id: "toolu_1", name: "choose_change", input }] });
  }

  refuse(status, type, message, headers) {
    this.send(status, { type: "error", error: { type, message } }, headers);
  }

  send(status, body, headers) {
    this.response.writeHead(status, { "content-type": "application/json", connection: "close", ...headers }).end(JSON.stringify(body));
  }
}

/** Each request waits until the test answers it. It ends with the test. */
export async function standIn(test) {
  const requests = [];
  const server = createServer(async (incoming, response) => requests.push(new Request(incoming, await json(incoming), response)));
  const listen = (port) => once(server.listen(port, "127.0.0.1"), "listening");
  const goOffline = () => new Promise((closed) => server.close(closed).closeAllConnections());
  await listen(0);
  test.after(goOffline);
  const { port } = server.address();
  let taken = 0;
  return {
    address: `http://127.0.0.1:${port}`,
    requests,
    goOffline,
    comeBack: () => listen(port),
    next: async () => {
      const request = await until("a request", () => requests[taken]);
      taken++;
      return request;
    },
  };
}
