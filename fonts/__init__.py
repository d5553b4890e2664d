"""The bundled typefaces, each under the SIL Open Font License beside it."""
