from play.systems.double import Double
from rules.systems import built_in

PRESETS = built_in("double-edged")
SYSTEMS = [Double()]
