"""All the art: small solid models, which `raster` lights and flattens into sprites at any zoom."""
