// This file defines no rules, so it has no examples of its own.
func.func @nothing_to_do(%x: tensor<2xf32>) -> tensor<2xf32> {
  return %x : tensor<2xf32>
}
