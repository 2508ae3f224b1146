"""What the hooks and the builds under `mkdocs serve` take from the configuration."""

from typing import Any

from mkdocs.config.defaults import MkDocsConfig

from sitegen.rendering.embed import EmbedExtension


def options_of(config: MkDocsConfig) -> dict[str, Any]:
    """Arguments for ``load_config``: what the command line may have overridden."""
    names = ("site_dir", "site_url", "strict", "use_directory_urls")
    return {"config_file": config.config_file_path} | {n: config[n] for n in names}


def embedding(config: MkDocsConfig) -> EmbedExtension:
    extensions: list[Any] = config.markdown_extensions
    return next(e for e in extensions if isinstance(e, EmbedExtension))
