/* The C interface, for C99 and for bindings from other languages. In the library qlstm-model.
 *
 * A function that can fail returns a status, and leaves its results and every state alone if it
 * does. No exception leaves it. A handle keeps what it was made from alive, so handles may be freed
 * in any order; freeing NULL does nothing. Threads may use a handle as they may use the C++ class
 * named beside it (see docs/api.md). Text and the names of files are UTF-8. */

#ifndef QLSTM_QLSTM_H
#define QLSTM_QLSTM_H

#include <stddef.h>
#include <stdint.h>

#if !defined(_WIN32)
#define QLSTM_C_API __attribute__((visibility("default")))
#elif defined(QLSTM_EXPORTS)
#define QLSTM_C_API __declspec(dllexport)
#else
#define QLSTM_C_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef enum qlstm_status {
  QLSTM_OK,
  QLSTM_INVALID_ARGUMENT,
  QLSTM_FILE_ERROR,
  QLSTM_UNSUPPORTED,
  QLSTM_DEVICE_ERROR,
  QLSTM_OUT_OF_MEMORY, /* Of the host. */
  QLSTM_OTHER_ERROR
} qlstm_status;

/* The message of this thread's last failure, or "". It lasts until the thread's next failure. */
QLSTM_C_API const char* qlstm_last_error(void);
QLSTM_C_API const char* qlstm_version(void);

/* Tensors */

typedef enum qlstm_type {
  QLSTM_FLOAT32,
  QLSTM_INT8,
  QLSTM_UINT8,
  QLSTM_INT16,
  QLSTM_INT32,
  QLSTM_INT64,
  QLSTM_BOOL,
  QLSTM_FLOAT16
} qlstm_type;

/* The size of a free axis. */
#define QLSTM_ANY_SIZE SIZE_MAX

/* Dense and row-major, in host memory. No call keeps the pointers that it is given. */
typedef struct qlstm_tensor {
  const char* name;
  qlstm_type type;
  size_t rank;
  const size_t* shape;
  const void* data; /* NULL in a description. */
  size_t bytes;
  /* 0, 1, or one for each index of axis 0. A model's inputs need none. */
  size_t scale_count;
  const float* scales;
  const int32_t* zero_points; /* As many, or NULL for zeros. */
} qlstm_tensor;

/* Tensors that the library made. What they point to lasts until the list is freed. */
typedef struct qlstm_tensors qlstm_tensors;

QLSTM_C_API size_t qlstm_tensors_count(const qlstm_tensors* list);
QLSTM_C_API const qlstm_tensor* qlstm_tensors_items(const qlstm_tensors* list);
/* NULL if there is none of that name. */
QLSTM_C_API const qlstm_tensor* qlstm_tensors_find(const qlstm_tensors* list, const char* name);
QLSTM_C_API void qlstm_tensors_free(qlstm_tensors* list);

/* A place in a cl_mem of the context. The offset is in bytes. */
typedef struct qlstm_buffer {
  void* memory;
  size_t offset;
} qlstm_buffer;

/* Contexts: CompileContext */

typedef struct qlstm_context qlstm_context;

/* Start a struct of options from {0}. Later options will take the place of its `reserved` words, so
 * its size never changes, and a library refuses an option that is newer than itself. */

/* As ContextOptions. Zeros, or NULL in place of the whole, keep the defaults. */
typedef struct qlstm_context_options {
  size_t threads;
  const char* path;            /* A name that `qlstm devices` lists. */
  const char* cache_directory; /* "" for none. */
  size_t reserved[13];
} qlstm_context_options;

/* `device` is a selector of CompileContext::open, such as "auto", "builtin" or "gpu". NULL or ""
 * takes the best OpenCL device, or without any the built-in one. */
QLSTM_C_API qlstm_status qlstm_context_open(const char* device, qlstm_context** context);
QLSTM_C_API qlstm_status qlstm_context_open_with(const char* device,
                                                 const qlstm_context_options* options,
                                                 qlstm_context** context);
/* Retains the caller's in-order cl_command_queue. */
QLSTM_C_API qlstm_status qlstm_context_from_queue(void* queue, qlstm_context** context);
/* It lasts as long as the handle. */
QLSTM_C_API const char* qlstm_context_device_name(const qlstm_context* context);
/* The cl_command_queue, which is not retained for the caller. The built-in device has none. */
QLSTM_C_API qlstm_status qlstm_context_queue(const qlstm_context* context, void** queue);
QLSTM_C_API qlstm_status qlstm_context_finish(const qlstm_context* context);
QLSTM_C_API void qlstm_context_free(qlstm_context* context);

/* Programs: exec::Program */

typedef struct qlstm_program qlstm_program;

/* As ModelOptions::continuous. */
typedef enum qlstm_continuous {
  QLSTM_CONTINUOUS_UNSET,
  QLSTM_CONTINUOUS_TRUE,
  QLSTM_CONTINUOUS_FALSE
} qlstm_continuous;

/* As ModelOptions. Zeros, or NULL in place of the whole, keep what the file has. */
typedef struct qlstm_program_options {
  size_t batch;
  size_t steps;
  const char* signature;
  qlstm_continuous continuous;
  size_t low_latency; /* 1 turns it on. */
  size_t reserved[11];
} qlstm_program_options;

QLSTM_C_API qlstm_status qlstm_program_load(const qlstm_context* context, const char* path,
                                            const qlstm_program_options* options,
                                            qlstm_program** program);
QLSTM_C_API qlstm_status qlstm_program_from_bytes(const qlstm_context* context, const void* data,
                                                  size_t bytes,
                                                  const qlstm_program_options* options,
                                                  qlstm_program** program);
/* Descriptions, in the model's order. */
QLSTM_C_API qlstm_status qlstm_program_inputs(const qlstm_program* program, qlstm_tensors** inputs);
QLSTM_C_API qlstm_status qlstm_program_outputs(const qlstm_program* program,
                                               qlstm_tensors** outputs);
QLSTM_C_API void qlstm_program_free(qlstm_program* program);

/* Sessions: exec::Session. Inputs go by their names, and outputs come in the model's order. */

typedef struct qlstm_session qlstm_session;

QLSTM_C_API qlstm_status qlstm_session_create(const qlstm_program* program,
                                              qlstm_session** session);
QLSTM_C_API qlstm_status qlstm_session_run(qlstm_session* session, const qlstm_tensor* inputs,
                                           size_t count, qlstm_tensors** outputs);
/* Plans for inputs like these, and describes their outputs. Most inputs need no data here. */
QLSTM_C_API qlstm_status qlstm_session_prepare(qlstm_session* session, const qlstm_tensor* inputs,
                                               size_t count, qlstm_tensors** outputs);
/* Queues a run on device buffers, in the model's order, for the inputs last prepared or run. */
QLSTM_C_API qlstm_status qlstm_session_submit(qlstm_session* session, const qlstm_buffer* inputs,
                                              size_t input_count, const qlstm_buffer* outputs,
                                              size_t output_count);
QLSTM_C_API qlstm_status qlstm_session_reset(qlstm_session* session);
/* An "output_state" and a "cell_state" for each entry of a ModelState, in that order. */
QLSTM_C_API qlstm_status qlstm_session_save(const qlstm_session* session, qlstm_tensors** state);
QLSTM_C_API qlstm_status qlstm_session_restore(qlstm_session* session, const qlstm_tensor* state,
                                               size_t count);
QLSTM_C_API void qlstm_session_free(qlstm_session* session);

/* Streams: exec::StreamPool and exec::Tick */

typedef struct qlstm_pool qlstm_pool;
typedef struct qlstm_tick qlstm_tick;
typedef uint64_t qlstm_stream; /* Never 0. */

/* An input that is a state, and the output that is its next value. */
typedef struct qlstm_state_pair {
  const char* input;
  const char* output;
} qlstm_state_pair;

QLSTM_C_API qlstm_status qlstm_pool_create(const qlstm_program* program, size_t capacity,
                                           const qlstm_state_pair* pairs, size_t pair_count,
                                           qlstm_pool** pool);
/* The same, with another setting than the program's. */
QLSTM_C_API qlstm_status qlstm_pool_create_continuous(const qlstm_program* program, size_t capacity,
                                                      const qlstm_state_pair* pairs,
                                                      size_t pair_count,
                                                      qlstm_continuous continuous,
                                                      qlstm_pool** pool);
/* Descriptions of the inputs of a tick of that many streams. */
QLSTM_C_API qlstm_status qlstm_pool_inputs(const qlstm_pool* pool, size_t streams,
                                           qlstm_tensors** inputs);
QLSTM_C_API qlstm_status qlstm_pool_open(qlstm_pool* pool, qlstm_stream* stream);
QLSTM_C_API qlstm_status qlstm_pool_close(qlstm_pool* pool, qlstm_stream stream);
QLSTM_C_API qlstm_status qlstm_pool_reset(qlstm_pool* pool, qlstm_stream stream);
QLSTM_C_API qlstm_status qlstm_pool_save(const qlstm_pool* pool, qlstm_stream stream,
                                         qlstm_tensors** state);
QLSTM_C_API qlstm_status qlstm_pool_restore(qlstm_pool* pool, qlstm_stream stream,
                                            const qlstm_tensor* state, size_t count);
/* `lengths` is NULL, or has an entry for each stream. */
QLSTM_C_API qlstm_status qlstm_pool_step(qlstm_pool* pool, const qlstm_stream* streams,
                                         size_t stream_count, const qlstm_tensor* inputs,
                                         size_t input_count, const int32_t* lengths,
                                         qlstm_tensors** outputs);
/* The same without waiting. */
QLSTM_C_API qlstm_status qlstm_pool_submit(qlstm_pool* pool, const qlstm_stream* streams,
                                           size_t stream_count, const qlstm_tensor* inputs,
                                           size_t input_count, const int32_t* lengths,
                                           qlstm_tick** tick);
QLSTM_C_API qlstm_status qlstm_pool_flush(qlstm_pool* pool, qlstm_stream stream,
                                          const qlstm_tensor* inputs, size_t input_count,
                                          qlstm_tensors** outputs);
/* `inputs` are a chunk of one stream. */
QLSTM_C_API qlstm_status qlstm_pool_prepare(qlstm_pool* pool, const qlstm_tensor* inputs,
                                            size_t input_count);
/* `output` is a name, or NULL for the most of any. */
QLSTM_C_API qlstm_status qlstm_pool_delay(const qlstm_pool* pool, const char* output,
                                          size_t* steps);
QLSTM_C_API void qlstm_pool_free(qlstm_pool* pool);

QLSTM_C_API qlstm_status qlstm_tick_ready(const qlstm_tick* tick, int* ready);
QLSTM_C_API qlstm_status qlstm_tick_wait(const qlstm_tick* tick, qlstm_tensors** outputs);
/* `outputs` has room for a list for each of the tick's streams. */
QLSTM_C_API qlstm_status qlstm_tick_split(const qlstm_tick* tick, qlstm_tensors** outputs,
                                          size_t stream_count);
/* Waits for the tick. */
QLSTM_C_API void qlstm_tick_free(qlstm_tick* tick);

/* Cells: RecurrentCell or QLstmCell, and QLstmState */

typedef struct qlstm_cell qlstm_cell;
typedef struct qlstm_state qlstm_state;

/* The first five are CellKind's, on floats. The last is QLstmCell, on int8. */
typedef enum qlstm_cell_kind {
  QLSTM_LSTM,
  QLSTM_LSTM_CIFG,
  QLSTM_GRU,
  QLSTM_GRU_RESET_FIRST,
  QLSTM_LSTM_INPUT_FORGET,
  QLSTM_INTEGER_LSTM
} qlstm_cell_kind;

/* An operand is named as its member of RecurrentWeights and RecurrentParams, or of QLstmParams:
 * "input_weights", "forget_gate.bias". A second direction's have "backward." in front.
 *
 *   A number, such as "cell_clip"                 one float
 *   "input", "output_state", "cell_state",        a description with a scale
 *     "hidden", "output"
 *   "gate.relu", "candidate.scaled_tanh", ...     a GateFunction, with up to two floats
 */
QLSTM_C_API qlstm_status qlstm_cell_create(const qlstm_context* context, qlstm_cell_kind kind,
                                           const qlstm_tensor* operands, size_t count,
                                           qlstm_cell** cell);
/* The values in a step of one row; 0 for NULL. */
QLSTM_C_API size_t qlstm_cell_inputs(const qlstm_cell* cell);
QLSTM_C_API size_t qlstm_cell_outputs(const qlstm_cell* cell);
QLSTM_C_API void qlstm_cell_free(qlstm_cell* cell);

/* As StateOptions. */
QLSTM_C_API qlstm_status qlstm_state_create(const qlstm_cell* cell, size_t batch, size_t max_steps,
                                            qlstm_state** state);
/* NULL for all rows. */
QLSTM_C_API qlstm_status qlstm_state_reset(qlstm_state* state, const size_t* rows, size_t count);
/* An "output_state" and a "cell_state", in that order. */
QLSTM_C_API qlstm_status qlstm_state_save(const qlstm_state* state, qlstm_tensors** saved);
QLSTM_C_API qlstm_status qlstm_state_restore(qlstm_state* state, const qlstm_tensor* saved,
                                             size_t count);
QLSTM_C_API void qlstm_state_free(qlstm_state* state);

/* Flags of a call. Without them it is [steps, batch, width], and runs forward. */
#define QLSTM_BATCH_MAJOR 1u
#define QLSTM_REVERSED 2u

/* The input's size gives the number of steps. `lengths` is NULL, or has an entry for each row. */
QLSTM_C_API qlstm_status qlstm_cell_run(const qlstm_cell* cell, qlstm_state* state,
                                        const void* input, size_t input_bytes, void* output,
                                        size_t output_bytes, unsigned flags,
                                        const int32_t* lengths);
/* Queues a call on device buffers. The memory of `lengths` may be NULL. */
QLSTM_C_API qlstm_status qlstm_cell_submit(const qlstm_cell* cell, qlstm_state* state,
                                           qlstm_buffer input, qlstm_buffer output, size_t steps,
                                           unsigned flags, qlstm_buffer lengths);

#ifdef __cplusplus
}
#endif

#endif
