"""All that touches the network. Nothing here runs unless the player chose it.

`models` downloads models, `recogniser` and `cloud_voice` use Google's speech services,
`random_org` draws secrets, and `wormhole_worker` reaches a friend. Each turns any failure into one
error or report, and the game goes on offline. Importing this package makes every HTTPS client check
certificates as the system does, so a school's proxy works, and so does a Python that has no
certificates of its own.
"""

from voicemind.wmi import avoid_wmi

avoid_wmi()  # A worker imports this package first of all, and truststore asks for the system.

import truststore  # noqa: E402

truststore.inject_into_ssl()
