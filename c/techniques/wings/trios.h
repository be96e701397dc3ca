#pragma once

#include "techniques/wings/bent.h"

// Visits the sets of three cells that hunt_bent_sets() would, far sooner but in another order.
void hunt_trios(Hunt *hunt);
