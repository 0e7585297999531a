"""Ferret's spatial-aware visual sampler: one token for a region of any size."""

import torch
from torch import Tensor, nn
from torch.nn import functional

POINTS, KEPT, NEIGHBOURS = 512, (128, 32), 24


class VisualSampler(nn.Module):
    """Reads features at points spread over a box, and gathers them twice around ever fewer anchors."""

    def __init__(self, features: int, width: int, out: int) -> None:
        super().__init__()
        self.narrow = nn.Identity() if width == features else nn.Linear(features, width)
        self.blocks = nn.ModuleList(_Block(width, kept) for kept in KEPT)
        self.flatten = nn.Linear(KEPT[-1] * width, width)
        self.out = nn.Linear(width, out)
        nn.init.zeros_(self.out.weight)  # untrained, it adds nothing to an aligned model
        nn.init.zeros_(self.out.bias)

    def forward(self, feature_map: Tensor, boxes: Tensor) -> Tensor:
        """(height, width, features) and (regions, 4) as fractions of the screen -> (regions, out)."""
        # One fixed draw serves every box, so that the same screen always gives the same tokens.
        draw = torch.rand(POINTS, 2, generator=torch.Generator().manual_seed(0)).to(boxes.device)
        places = within(boxes, draw)
        features = read_at(self.narrow(feature_map), places)
        for block in self.blocks:
            features, places = block(features, places)
        token: Tensor = self.out(self.flatten(features.flatten(1)))
        return token


class _Block(nn.Module):
    def __init__(self, width: int, kept: int) -> None:
        super().__init__()
        self.kept = kept
        self.difference = nn.Linear(width + 2, width + 2)
        self.neighbour = nn.Linear(width + 2, width, bias=False)  # the two halves of Ferret's 1x1 convolution
        self.anchor = nn.Linear(width + 2, width)
        self.norm = nn.LayerNorm(width)

    def forward(self, features: Tensor, places: Tensor) -> tuple[Tensor, Tensor]:
        """(regions, points, width) at (regions, points, 2) -> the same with `kept` points."""
        region = torch.arange(len(places), device=places.device)[:, None]
        anchors = farthest_points(places, self.kept)
        distances = (places[region, anchors][:, :, None] - places[:, None]).square().sum(-1)
        near = distances.topk(NEIGHBOURS, largest=False, sorted=False).indices  # (regions, kept, neighbours)
        points = torch.cat([features, places.to(features.dtype)], -1)
        # Ferret computes conv([difference(neighbour - anchor), anchor]) for each pair. All of that is linear, so it
        # splits into a term for each point and a term for each anchor, at a seventh of the cost.
        of_point = self.neighbour(functional.linear(points, self.difference.weight))
        of_anchor = self.anchor(points[region, anchors]) + self.neighbour(self.difference.bias)
        pairs = of_point[region[:, None], near] + (of_anchor - of_point[region, anchors])[:, :, None]
        return self.norm(pairs.relu()).amax(2), places[region, anchors]


def farthest_points(places: Tensor, count: int) -> Tensor:
    """(regions, points, 2) -> (regions, count) indexes: each next point is the farthest from those before."""
    region = torch.arange(len(places), device=places.device)
    x, y = places.permute(2, 0, 1).contiguous()
    chosen = [torch.zeros_like(region)]
    nearest = torch.full_like(x, torch.inf)
    while len(chosen) < count:
        last = places[region, chosen[-1]]
        nearest = torch.minimum(nearest, (x - last[:, :1]).square() + (y - last[:, 1:]).square())
        chosen.append(nearest.argmax(1))
    return torch.stack(chosen, 1)


def within(boxes: Tensor, pattern: Tensor) -> Tensor:
    """Stretch (points, 2) from the unit square over (regions, 4) -> (regions, points, 2)."""
    return boxes[:, None, :2] + pattern * (boxes[:, None, 2:] - boxes[:, None, :2])


def read_at(feature_map: Tensor, places: Tensor) -> Tensor:
    """Read (height, width, features) bilinearly at (regions, points, 2) -> (regions, points, features)."""
    planes = feature_map.permute(2, 0, 1)[None].float()  # bfloat16 is too coarse for coordinates
    read = functional.grid_sample(planes, places[None] * 2 - 1, align_corners=False)
    return read[0].permute(1, 2, 0).to(feature_map.dtype)
