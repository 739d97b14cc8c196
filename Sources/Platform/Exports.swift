// The only import of the C library. All else imports this target, so a port to another system starts and ends here.
@_exported import Glibc
