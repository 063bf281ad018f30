"""All that touches the network. Nothing here runs unless the player chose it.

`models` downloads models, `recogniser` and `cloud_voice` use Google's speech services, and
`random_org` draws secrets. Each turns any failure into one error or report, and the game goes on
offline. Importing this package makes every HTTPS client check certificates as the system does, so
a school's proxy works, and so does a Python that has no certificates of its own.
"""

import truststore

truststore.inject_into_ssl()
