import { Component } from 'react';

export default class Clock extends Component {
  state = { ticks: 0 };

  componentDidMount() {
    console.log('@mounted');
    this.setState({ ticks: 1 }, () => console.log('@set'));
    console.log('@asked');
  }

  componentDidUpdate() {
    console.log('@updated');
  }

  render() {
    console.log('@render');
    return <p>{this.state.ticks}</p>;
  }
}
