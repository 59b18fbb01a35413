### How a person would find a method.

technique-name = { $technique ->
    [sum] Add and subtract
    [near] Get near, then adjust
    [split] Split multiplication
    [factor] Factor the target
    [neighbour] Step to a neighbour
    [build] Build a missing tile
    [overshoot] Go past, then divide
   *[search] Search
}
