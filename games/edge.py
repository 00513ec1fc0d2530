from characters.sections.basic_edges.section import BasicEdgesSection
from characters.sections.timeline.section import TimelineSection
from play.systems.edge import BasicEdge, Edge
from rules.systems import built_in

PRESETS = built_in("one-shot", "edge")
SECTIONS = [BasicEdgesSection(), TimelineSection()]
SYSTEMS = [BasicEdge(), Edge()]
