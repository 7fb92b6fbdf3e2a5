"""Answers UPnP as a home router would, for scripts/check-online, and prints each request to open or close a port.

Usage: stand_in_router.py ADDRESS. It gives only permanent leases, as some routers do, and refuses port 80 for UDP.
"""

import re
import socket
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

SEARCH_GROUP = "239.255.255.250"
SERVICE = "urn:schemas-upnp-org:service:WANIPConnection:1"
DESCRIPTION = f"""<root><device><serviceList>
<service><serviceType>urn:schemas-upnp-org:service:WANCommonInterfaceConfig:1</serviceType></service>
<service><serviceType>{SERVICE}</serviceType><controlURL>/control</controlURL></service>
</serviceList></device></root>"""


class Router(BaseHTTPRequestHandler):
    def answer(self, status: int, body: str) -> None:
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body.encode())

    def do_GET(self) -> None:
        self.answer(200, DESCRIPTION)

    def do_POST(self) -> None:
        action = self.headers["SOAPAction"].strip('"').split("#")[1]
        fields = dict(re.findall(r"<New(\w+)>([^<]*)<", self.rfile.read(int(self.headers["Content-Length"])).decode()))
        if fields.get("LeaseDuration", "0") != "0":
            self.answer(500, "<e><errorCode>725</errorCode></e>")
        elif (fields.get("ExternalPort"), fields.get("Protocol")) == ("80", "UDP"):
            self.answer(500, "<e><errorCode>718</errorCode></e>")
        else:
            if "Protocol" in fields:
                print(action, fields["Protocol"], fields["ExternalPort"], fields.get("InternalClient", "-"), flush=True)
            self.answer(200, "<r><NewConnectionStatus>Connected</NewConnectionStatus>"
                             "<NewExternalIPAddress>203.0.113.1</NewExternalIPAddress></r>")

    def log_message(self, format: str, *args: object) -> None:
        pass


def main() -> None:
    address = sys.argv[1]
    server = HTTPServer((address, 0), Router)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as searches:
        searches.bind(("", 1900))
        searches.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP,
                            socket.inet_aton(SEARCH_GROUP) + socket.inet_aton(address))
        while True:
            _, asker = searches.recvfrom(2048)
            searches.sendto(f"HTTP/1.1 200 OK\r\nST: urn:schemas-upnp-org:device:InternetGatewayDevice:1\r\n"
                            f"USN: uuid:stand-in\r\nLOCATION: http://{address}:{server.server_port}/\r\n\r\n".encode(),
                            asker)


if __name__ == "__main__":
    main()
