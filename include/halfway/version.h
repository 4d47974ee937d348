// halfway's version. The build reads it from here.
#pragma once

#define HALFWAY_VERSION_MAJOR 0
#define HALFWAY_VERSION_MINOR 1
#define HALFWAY_VERSION_PATCH 0
