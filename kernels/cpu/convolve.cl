// A convolution that is not a task. The output stage is gemm/interface.cl's.

#include "cpu/windows.cl"

GROUP_KERNEL convolve(Layer layer, VIEW(input), int group, VIEW(weights), global const int* bias,
                      global const int* column_params, global char* spaces, VIEW(output)) {
  ask_for_features();
  const OutputStage stage = {bias,
                             column_params,
                             0,
                             layer.zero_point,
                             layer.low,
                             layer.high,
                             OPEN(Output, output) + group * layer.g.filters,
                             layer.g.groups * layer.g.filters};
  convolve_share(layer, get_group_id(0), get_num_groups(0), OPEN(const char, input), group,
                 OPEN(const char, weights), stage, spaces);
}
