#pragma once

/// Marks the symbols that the shared libraries export.
#if !defined(_WIN32)
#define QLSTM_API __attribute__((visibility("default")))
#elif defined(QLSTM_EXPORTS)
#define QLSTM_API __declspec(dllexport)
#else
#define QLSTM_API
#endif
