"""The library's exceptions. Each is also the built-in one that suits it."""


class Error(Exception):
    """The base of all of them."""


class InvalidArgument(Error, ValueError):
    """An argument was refused, and nothing was changed."""


class FileError(Error, OSError):
    """A file cannot be read or written, or is not what its format requires."""


class MissingFile(FileError, FileNotFoundError):
    """There is no such file."""


class Unsupported(Error, NotImplementedError):
    """A valid model uses something that the library does not implement."""


class DeviceError(Error, RuntimeError):
    """An OpenCL call failed, or there is no device to make it on."""
