#pragma once

/// Marks the symbols that the shared libraries export.
#define QLSTM_API __attribute__((visibility("default")))
