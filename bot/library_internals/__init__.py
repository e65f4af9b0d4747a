"""Every use of a library's private names, each with its reason.

tests/bot/test_library_internals.py has a test for each, which fails once the library no longer needs it.
"""
